(load-file "diamond.clj")

(ns diamond-test
  (:require [clojure.test :refer [deftest is]]
            [diamond :refer [diamond]]))

(deftest a-stands-alone
  (is (= ["A"] (diamond \A))))
