;; Runs the tests in every file that ends in _test.clj, and says where each begins and ends.
;; With the argument "load" it only loads them.
(ns run-tests
  (:require [clojure.java.io :as io]
            [clojure.string :as string]
            [clojure.test :as test]))

(doseq [file (sort (.list (io/file ".")))
        :when (string/ends-with? file "_test.clj")]
  (load-file file))

(defmethod test/report :begin-test-var [event]
  (println (str "\nBegin " (:var event))))

(defmethod test/report :end-test-var [event]
  (println (str "\nEnd " (:var event))))

(when-not (= *command-line-args* ["load"])
  (let [has-tests? #(some (comp :test meta) (vals (ns-interns %)))
        summary (apply test/run-tests *ns* (filter has-tests? (all-ns)))]
    (System/exit (if (test/successful? summary) 0 1))))
