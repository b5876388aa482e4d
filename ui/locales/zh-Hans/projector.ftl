projector-best = 今晚最好的手气
projector-king = 王中王
