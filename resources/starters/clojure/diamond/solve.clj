(load-file "diamond.clj")

(run! println (diamond/diamond (first (read-line))))
