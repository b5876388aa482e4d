projector-best = 今晚最好的手氣
projector-king = 王中王
