"""The apps that come with PhoneWorld, one package each. None is imported until an env needs it."""

BUILT_IN = {
    "Meituan": "phoneworld.tasks.meituan:meituan",
}
"""For `PhoneWorld/<name>-v0`: where the app is, in a module whose import also registers its tasks."""
