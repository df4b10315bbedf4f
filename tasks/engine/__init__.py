"""Templates, plans, the solver that plays a plan, and the referee that sets and judges tasks."""
