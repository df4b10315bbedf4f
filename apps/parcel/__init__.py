"""Parcel: a courier's WeChat mini-app for sending and tracking."""
