"""Agents: models in any dialect, users' functions and baselines, behind one interface."""

from phoneworld.agents.baselines import RandomAgent, SolutionAgent
from phoneworld.agents.device_cloud import DeviceCloudAgent, cloud_usage
from phoneworld.agents.interface import Agent, ContextOverflow, Decision, EndpointFault, Observation
from phoneworld.agents.model_agent import ModelAgent
from phoneworld.agents.models import ModelOptions, ModelSpec
from phoneworld.agents.routing import RoutingAgent
from phoneworld.agents.spec import AgentSpec
from phoneworld.dialects.chat import Completion, Model

__all__ = [
    "Agent",
    "AgentSpec",
    "Completion",
    "ContextOverflow",
    "Decision",
    "DeviceCloudAgent",
    "EndpointFault",
    "Model",
    "ModelAgent",
    "ModelOptions",
    "ModelSpec",
    "Observation",
    "RandomAgent",
    "RoutingAgent",
    "SolutionAgent",
    "cloud_usage",
]
