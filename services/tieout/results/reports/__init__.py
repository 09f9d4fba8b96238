"""From a case to a recorded filing. Only callers with the permission `report` may reach any of it."""
