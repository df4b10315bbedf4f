"""Choosing the best of several offers, where the one that a list puts first is not it."""

from phoneworld.tasks.hard.comparisons import doctors, hotels, shopping, tickets

TEMPLATES = (
    shopping.buy_at_lowest_final_price,
    tickets.train_or_plane,
    hotels.cheapest_room_that_suits,
    tickets.fly_on_cheapest_free_day,
    doctors.earliest_doctor_when_free,
    shopping.reorder_where_cheaper,
    tickets.drop_double_bookings,
)
