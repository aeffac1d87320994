# An image of your own, whose `python` has the Vivoxx wheel installed.
image:
  repository: vivoxx
  tag: "" # The chart's appVersion, if empty.
  pullPolicy: IfNotPresent

# An existing Secret with these keys:
#   VIVOXX_SECRET_KEY, VIVOXX_SERVICE_KEY, VIVOXX_DATABASE_URL, VIVOXX_SPEECH_KEY, VIVOXX_GATEWAY_KEY,
#   LIVEKIT_API_KEY and LIVEKIT_API_SECRET;
#   VIVOXX_REDIS_URL for more than one API replica; VIVOXX_API_KEY for the demo;
#   VIVOXX_OPERATOR_KEY for scripts; VIVOXX_OIDC_CLIENT_SECRET for single sign-on.
existingSecret: vivoxx

# An existing PersistentVolumeClaim, filled by `vivoxx models`. Pods on several nodes need it ReadOnlyMany.
modelsClaim: vivoxx-models

livekitUrl: wss://livekit.clinic.example
gatewayUrl: http://litellm:4000/v1

# Further VIVOXX_* settings for every service, such as VIVOXX_LOG_LEVEL.
settings: {}

api:
  replicas: 1
  resources:
    requests: { cpu: 500m, memory: 768Mi }
speech:
  replicas: 1
  resources:
    requests: { cpu: "2", memory: 1536Mi }
worker:
  replicas: 1
  resources:
    requests: { cpu: "1", memory: 768Mi }
