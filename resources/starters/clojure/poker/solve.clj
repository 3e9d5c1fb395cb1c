(load-file "poker.clj")

(doseq [line (line-seq (java.io.BufferedReader. *in*))
        :let [cards (vec (re-seq #"\S+" line))]]
  (println (poker/winner (subvec cards 0 5) (subvec cards 5))))
