"""One installation: its store, its credentials and the agents that it offers."""

from vivoxx.config.environment import Environment
from vivoxx.config.profiles import Profile, built_in_tools, load_profiles
from vivoxx.store import Clock, Store, Transaction, system_clock
from vivoxx.store.tables import Clinic, Organisation
from vivoxx.tenancy.cascade import Cascade, checked_layer, installation_layer, resolve
from vivoxx.tenancy.credentials import Credentials
from vivoxx.tenancy.problems import Invalid


class Installation:
    def __init__(self, environment: Environment, clock: Clock = system_clock) -> None:
        self.environment = environment
        self.profiles = load_profiles(environment.profiles_dir)
        self.built_in_tools = built_in_tools()
        self.store = Store(environment, clock)
        self.credentials = Credentials(environment, self.store)

    def profile(self, agent: str) -> Profile:
        if agent not in self.profiles:
            raise Invalid("unknown_agent", f"There is no such agent. Choose from {', '.join(sorted(self.profiles))}.")
        return self.profiles[agent]

    def cascade(self, tx: Transaction, clinic: Clinic, agent: str) -> Cascade:
        return resolve(
            {
                "installation": installation_layer(self.environment),
                "profile": checked_layer(self.profile(agent).settings, self.environment),
                "organisation": tx.get_one(Organisation, clinic.org_id).settings,
                "clinic": clinic.settings,
            }
        )
