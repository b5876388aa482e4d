trouble-title = 记录打不开
trouble-retry = 再试一次
