"""JD's task templates. Importing this package registers them."""

from phoneworld.tasks.jd import after_sales, choosing, invoicing, ordering

__all__ = ["after_sales", "choosing", "invoicing", "ordering"]
