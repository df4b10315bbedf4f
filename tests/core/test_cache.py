from phoneworld.storage.cache import ByteCache, ByteMemo


def test_a_cache_keeps_to_its_bytes_and_spares_what_is_used():
    cache = ByteCache(lambda _: 10, 100)
    for key in range(50):
        assert cache.get(key, str, key) == str(key)
        assert cache.get(0, str, "dropped") == "0"
    assert (cache.bytes, cache.get(49, str, "dropped"), cache.get(1, str, "dropped")) == (100, "49", "dropped")


def test_keys_with_one_hash_or_none_get_their_own_values():
    cache = ByteCache(lambda _: 10, 30)
    assert hash(-1) == hash(-2)
    keys = [-1, -2, -2, -1, [1], [2], -2, -1, -1]
    assert [cache.get(key, str, key) for key in keys] == list(map(str, keys))
    assert cache.bytes == 30


def test_a_memo_makes_each_value_once_and_drops_the_oldest():
    made = []
    memo = ByteMemo(lambda key: made.append(key) or key * 2, len, 8)
    assert [memo[key] for key in ("a", "bb", "a", "cc", "bb", "a")] == ["aa", "bbbb", "aa", "cccc", "bbbb", "aa"]
    assert (made, list(memo), memo.bytes) == (["a", "bb", "cc", "a"], ["cc", "a"], 6)
