(ns diamond)

(defn diamond [letter]
  [])
