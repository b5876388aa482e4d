shelf-recent = 最近的牌局
