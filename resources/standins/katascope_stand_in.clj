;; Asks Katascope for the answers of the kata's function.
(ns katascope-stand-in
  (:require [clojure.java.io :as io]
            [clojure.string :as string]
            [clojure.test :as test]))

(defn- ask [input]
  (let [path (str (System/getenv "KATASCOPE_ASK") "/" (java.util.UUID/randomUUID))
        reply (io/file (str path ".reply"))]
    (spit path (str (string/join " " (map (comp :name meta) test/*testing-vars*)) "\n" input))
    (.renameTo (io/file path) (io/file (str path ".ask")))
    (while (not (.exists reply))
      (Thread/sleep 1))
    (string/split-lines (slurp reply))))

(defn json [value]
  (if (sequential? value)
    (str "[" (string/join "," (map json value)) "]")
    (pr-str value)))

(defn numbers [lines]
  (mapv read-string (re-seq #"\S+" (string/join " " lines))))

(defn standing-in [own input-of answer-of]
  (fn [& given]
    (let [[kind & lines] (ask (try (apply input-of given) (catch Exception _ "")))]
      (case kind
        "own" (apply own given)
        "crash" (throw (ex-info "This wrong solution crashes here." {}))
        (answer-of lines)))))
