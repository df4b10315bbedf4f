"""Stands in for the server that the uiautomator2 library runs on a phone: JSON-RPC over HTTP, through adb."""
