"""How staff and kiosks come by their credentials and lose them, and the limits that keep tenants apart.

What a credential may reach, once it is known, is in `tenancy.actors`.
"""
