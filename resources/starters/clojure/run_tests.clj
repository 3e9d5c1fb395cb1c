;; Runs the tests in every file that ends in _test.clj, and prints the results as TAP.
;; With the argument "load" it only loads them.
(ns run-tests
  (:require [clojure.java.io :as io]
            [clojure.string :as string]
            [clojure.test :as test]))

(doseq [file (sort (.list (io/file ".")))
        :when (string/ends-with? file "_test.clj")]
  (load-file file))

(defn failures-of [test-var]
  (let [failures (atom [])]
    (binding [test/report (fn [{:keys [type expected actual]}]
                            (case type
                              :fail (swap! failures conj (str "expected " (pr-str expected))
                                           (str " but was " (pr-str actual)))
                              :error (swap! failures conj (str actual))
                              nil))]
      (test/test-vars [test-var]))
    @failures))

(defn passes? [index test-var]
  (let [failures (failures-of test-var)]
    (println (if (empty? failures) "\nok" "\nnot ok") (inc index) "-" (:name (meta test-var)))
    (doseq [line (mapcat string/split-lines failures)]
      (println "#" line))
    (empty? failures)))

(when-not (= *command-line-args* ["load"])
  (let [tests (->> (all-ns)
                   (mapcat (comp vals ns-interns))
                   (filter (comp :test meta))
                   (sort-by (comp (juxt :file :line) meta)))
        results (doall (map-indexed passes? tests))]
    (println (str "1.." (count results)))
    (System/exit (if (every? true? results) 0 1))))
