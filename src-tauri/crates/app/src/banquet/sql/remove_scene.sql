DELETE FROM projector_scenes WHERE banquet = ?
