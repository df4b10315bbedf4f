"""The templates of the `phoneworld-hard` suite: long requests whose outcome depends on several screens and apps."""

from phoneworld.tasks.hard import arrangements, comparisons, errands, fallbacks, tidying, totals

TEMPLATES = {
    template.id: template
    for group in (arrangements, comparisons, errands, fallbacks, tidying, totals)
    for template in group.TEMPLATES
}
