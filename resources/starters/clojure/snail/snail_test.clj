(load-file "snail.clj")

(ns snail-test
  (:require [clojure.test :refer [deftest is]]
            [snail :refer [snail]]))

(deftest one-cell
  (is (= [7] (snail [[7]]))))
