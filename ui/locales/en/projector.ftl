projector-best = Best throws tonight
projector-king = Champion of champions
