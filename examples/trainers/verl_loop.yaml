# For actor_rollout_ref.rollout.agent.agent_loop_config_path.
- name: phoneworld
  _target_: phoneworld.integrations.verl_loop.agent_loop
  phone:
    app: meituan
    dialect: qwen3.5
    screen: [288, 640]
