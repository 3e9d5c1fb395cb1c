(load-file "adapter.clj")
(load-file "snail.clj")

(require '[clojure.edn :as edn] '[clojure.string :as string])

(adapter/run #(string/join " " (snail/snail (edn/read-string %))))
