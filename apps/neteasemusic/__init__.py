"""NetEase Cloud Music: charts, playlists, and a queue that plays on the virtual clock."""
