(load-file "snail.clj")

(require '[clojure.edn :as edn])

(apply println (snail/snail (edn/read-string (read-line))))
