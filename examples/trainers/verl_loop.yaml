# For actor_rollout_ref.rollout.agent.agent_loop_config_path.
- name: phoneworld
  _target_: phoneworld.integrations.verl_loop.agent_loop
  # Each step is one sample, with the prompt that `phoneworld eval --dialect qwen3.5` builds.
  # For a short window, add `history: chat` and `screenshots: 3` here, and give eval the same.
  phone:
    app: meituan
    dialect: qwen3.5
    screen: [288, 640]
