(load-file "adapter.clj")
(load-file "poker.clj")

(adapter/run #(let [cards (vec (re-seq #"\S+" %))]
                (poker/winner (subvec cards 0 5) (subvec cards 5))))
