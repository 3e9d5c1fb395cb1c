;; Connects the kata's function to Katascope's score. Your own prints stay out of the answers.
(ns adapter)

(def answers *out*)
(alter-var-root #'*out* (constantly *err*))

(defn say [^String text]
  (doto ^java.io.Writer answers (.write text) (.write "\n") (.flush)))

(defn serve [answer input]
  (try
    (str "#katascope answer\n" (answer input) "\n#katascope end")
    (catch Throwable thrown
      (let [own (filter #(and (re-find #"\.clj$" (str (.getFileName %)))
                              (not (re-find #"^clojure\." (.getClassName %))))
                        (.getStackTrace thrown))
            place (for [call (take 1 own)] (str "at " (.getFileName call) ":" (.getLineNumber call)))]
        (str "#katascope crash\n" thrown "\n" (first place) "\n#katascope end")))))

(defn run [answer]
  (let [serves (seq *command-line-args*)]
    (when serves
      (say "#katascope ready"))
    (doseq [input (line-seq (java.io.BufferedReader. *in*))]
      (say (with-in-str "" (if serves (serve answer input) (str (answer input))))))))
