# First: kubectl create secret generic freecell-coach-tokens --from-file=tokens
# Kubernetes' gRPC probes do not speak TLS, so end TLS at the ingress. The ingress should balance each call
# rather than each connection, or one frontend's calls all reach one replica.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: freecell-coach
spec:
  selector:
    matchLabels: { app: freecell-coach }
  template:
    metadata:
      labels: { app: freecell-coach }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      # Kubernetes' own FREECELL_COACH_* variables for the Service would share the settings' prefix.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      containers:
        - name: server
          image: freecell-coach:0.3.0 # the name that you pushed deploy/Dockerfile's image under
          args:
            - --listen=0.0.0.0:50051
            - --http=0.0.0.0:8080
            - --metrics=0.0.0.0:9090
            - --token-file=/etc/freecell-coach/tokens
            - --total-memory=1024
            - --drain-delay=5
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9090 }
          readinessProbe:
            grpc: { port: 50051 }
            periodSeconds: 2
          livenessProbe:
            grpc: { port: 50051 }
            initialDelaySeconds: 5
            timeoutSeconds: 5
          resources:
            requests: { cpu: "2", memory: 1536Mi }
            limits: { cpu: "2", memory: 1536Mi }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
          volumeMounts:
            - { name: tokens, mountPath: /etc/freecell-coach, readOnly: true }
      volumes:
        - name: tokens
          secret: { secretName: freecell-coach-tokens }
---
apiVersion: v1
kind: Service
metadata:
  name: freecell-coach
spec:
  selector: { app: freecell-coach }
  ports:
    - { name: grpc, port: 50051, appProtocol: kubernetes.io/h2c }
    - { name: http, port: 8080 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: freecell-coach
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: freecell-coach }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
