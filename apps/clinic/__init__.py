"""Clinic: a hospital's WeChat mini-app for appointments and test results."""
