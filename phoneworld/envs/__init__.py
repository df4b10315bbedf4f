"""The Gymnasium side: the env, its spaces, ids, snapshots and the native vector env."""
