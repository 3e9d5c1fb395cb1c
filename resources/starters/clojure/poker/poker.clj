(ns poker)

(defn winner [black white]
  "Tie")
