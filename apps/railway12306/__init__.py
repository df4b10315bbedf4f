"""Railway 12306: trains between the shared cities."""
