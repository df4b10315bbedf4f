"""Hand-offs with the apps for news, video, talk, shopping and spending."""
