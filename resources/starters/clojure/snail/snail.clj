(ns snail)

(defn snail [grid]
  [])
