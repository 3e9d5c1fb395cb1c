(load-file "adapter.clj")
(load-file "diamond.clj")

(require '[clojure.string :as string])

(adapter/run #(string/join "\n" (diamond/diamond (first %))))
