(load-file "poker.clj")

(ns poker-test
  (:require [clojure.test :refer [deftest is]]
            [poker :refer [winner]]))

(deftest higher-card-wins
  (is (= "White" (winner ["2H" "3D" "5S" "9C" "KD"]
                         ["2C" "3H" "4S" "8C" "AH"]))))
