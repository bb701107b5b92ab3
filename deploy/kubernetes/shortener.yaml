# docs/kubernetes.md says how to apply this, and how to make the Secret "shortener" that names the store.
apiVersion: v1
kind: ConfigMap
metadata:
  name: shortener
data:
  # Short URLs start with this. Put your own here.
  SHORTENER_BASE_URL: https://sho.rt
  # Write jedis for Redis. Without this line, a Secret that lacks the store's URL would give each pod an embedded store
  # of its own, which ends with the pod.
  SHORTENER_STORE: sql
  SHORTENER_ANONYMOUS: none
  # The ingress controller connects from the cluster's private network.
  SHORTENER_TRUSTED_PROXIES: private
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shortener
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: shortener
  template:
    metadata:
      labels:
        app.kubernetes.io/name: shortener
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # This covers the pause before the stop, 7 seconds for requests in flight, and the last write to the store.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: shortener
      containers:
        - name: shortener
          image: registry.example.com/shortener:1.1.0
          envFrom:
            - configMapRef:
                name: shortener
            - secretRef:
                name: shortener
          ports:
            - name: http
              containerPort: 8001
          # No probe asks /health, which fails while the store is down. Cached links keep redirecting then, so the
          # pods must be neither restarted nor taken out of the Service.
          # A new pod listens only once it has opened the store, and waits up to a minute for that.
          startupProbe:
            httpGet:
              path: /health/liveness
              port: http
            periodSeconds: 1
            failureThreshold: 90
          readinessProbe:
            httpGet:
              path: /health/liveness
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /health/liveness
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Requests keep arriving until every node has learnt that the pod is stopping.
            preStop:
              exec:
                command: [sleep, "5"]
          # The heap takes 60% of the memory limit. A limit on CPU would slow the start and stall redirects.
          resources:
            requests:
              cpu: 500m
              memory: 768Mi
            limits:
              memory: 768Mi
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: temporary
              mountPath: /data
      volumes:
        # Native libraries are unpacked here, and up to 3 GiB of large uploads wait here.
        - name: temporary
          emptyDir:
            sizeLimit: 4Gi
---
apiVersion: v1
kind: Service
metadata:
  name: shortener
spec:
  selector:
    app.kubernetes.io/name: shortener
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shortener
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: shortener
