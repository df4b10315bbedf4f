"""The apps that come with PhoneWorld, one package each. None is imported until an env needs it."""

from pathlib import Path

_NAMES = (
    *("Meituan", "WeChat", "Taobao", "Alipay", "Railway12306", "Ctrip", "Amap", "Didi", "Xiaohongshu", "Bilibili"),
    *("NeteaseMusic", "Keep", "Settings", "Contacts", "Messages", "Calendar", "Clock", "Notes"),
    *("TableOrder", "Clinic", "Parcel"),
)
_NAMES = tuple(
    n for n in _NAMES if (Path(__file__).parents[1] / "tasks" / n.lower() / "__init__.py").is_file() or n == "Meituan"
)  # type: ignore[assignment]
BUILT_IN = {name: f"phoneworld.tasks.{name.lower()}:{name.lower()}" for name in _NAMES}
"""For `PhoneWorld/<name>-v0`: where the app is, in a package whose import also registers its tasks."""
