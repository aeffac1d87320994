apiVersion: v2
name: vivoxx
description: Vivoxx's API, worker and speech service. LiveKit, the gateway, PostgreSQL and Redis are the site's own.
type: application
version: 0.1.0
appVersion: "0.1.0"
