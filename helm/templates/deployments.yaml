{{- range $name, $service := include "vivoxx.services" . | fromYaml }}
{{- $values := index $.Values $name }}
{{- $labels := include "vivoxx.labels" (dict "release" $.Release.Name "name" $name) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $.Release.Name }}-{{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  replicas: {{ $values.replicas }}
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  template:
    metadata:
      labels: {{- $labels | nindent 8 }}
      annotations:
        checksum/settings: {{ include (print $.Template.BasePath "/settings.yaml") $ | sha256sum }}
    spec:
      automountServiceAccountToken: false
      # Kubernetes would add variables such as VIVOXX_SPEECH_PORT=tcp://…, which Vivoxx reads as settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: {{ $name }}
          image: "{{ $.Values.image.repository }}:{{ $.Values.image.tag | default $.Chart.AppVersion }}"
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          command: [python, -m, vivoxx.{{ $name }}]
          envFrom:
            - configMapRef: { name: {{ $.Release.Name }}-settings }
          env:
            {{- range concat $service.secrets ($service.optionalSecrets | default list) }}
            - name: {{ . }}
              valueFrom:
                secretKeyRef: { name: {{ $.Values.existingSecret }}, key: {{ . }}, optional: {{ not (has . $service.secrets) }} }
            {{- end }}
          {{- with $service.port }}
          ports:
            - { name: http, containerPort: {{ . }} }
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          {{- end }}
          resources: {{- toYaml $values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: scratch, mountPath: /tmp }
            {{- if $service.readsModels }}
            - { name: models, mountPath: /models, readOnly: true }
            {{- end }}
      volumes:
        - { name: scratch, emptyDir: {} }
        {{- if $service.readsModels }}
        - name: models
          persistentVolumeClaim: { claimName: {{ $.Values.modelsClaim }}, readOnly: true }
        {{- end }}
{{- end }}
