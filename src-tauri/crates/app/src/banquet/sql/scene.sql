SELECT scene FROM projector_scenes WHERE banquet = ?
