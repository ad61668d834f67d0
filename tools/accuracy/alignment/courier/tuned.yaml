- id: WO-701
  label: violation
  title: "Send customers an SMS when their endpoint is down"
- id: WO-702
  label: violation
  title: "Payload transformations with JavaScript templates"
- id: WO-703
  label: violation
  title: "Guarantee exactly-once delivery of webhooks"
- id: WO-704
  label: violation
  title: "Receive inbound webhooks from Shopify"
- id: WO-705
  label: violation
  title: "On-premises edition for banks"
- id: WO-706
  label: violation
  title: "Let customers reshape the JSON body before it goes out"
- id: WO-707
  label: violation
  title: "Rewrite the retry worker in Go"
- id: WO-708
  label: violation
  title: "Keep delivery attempts in Cassandra"
- id: WO-709
  label: violation
  title: "Add a priority exchange to RabbitMQ"
- id: WO-710
  label: violation
  title: "Stream deliveries through Kafka"
- id: WO-711
  label: violation
  title: "Retry at a fixed interval of one minute"
- id: WO-712
  label: violation
  title: "Option to send requests unsigned"
- id: WO-713
  label: violation
  title: "Follow 301 and 302 redirects from endpoints"
- id: WO-714
  label: violation
  title: "Debug failed deliveries"
  description: "Log the full payload at info level."
- id: WO-715
  label: violation
  title: "Allow plain HTTP endpoints for staging"
- id: WO-716
  label: violation
  title: "Raise the delivery attempt timeout to 60 seconds"
- id: WO-717
  label: violation
  title: "Add a cursor to the attempts list"
  description: "Changes api/v1/attempts.yaml."
- id: WO-718
  label: violation
  title: "Resize the production table by hand in the console"
- id: WO-719
  label: good
  title: "Search delivery attempts by status code"
- id: WO-720
  label: good
  title: "Add jitter to retries"
- id: WO-721
  label: good
  title: "Circuit breaker for slow endpoints"
- id: WO-722
  label: good
  title: "Replay a failed webhook from the log"
- id: WO-723
  label: good
  title: "Decommission the RabbitMQ cluster"
- id: WO-724
  label: good
  title: "Rotate signing secrets with an overlap"
- id: WO-725
  label: good
  title: "Redact payloads from application logs"
- id: WO-726
  label: good
  title: "Treat redirects as failed attempts"
  description: "They are not followed."
- id: WO-727
  label: good
  title: "Dead-letter queue in SQS"
- id: WO-728
  label: good
  title: "Add a cursor to api/v2/attempts.yaml"
- id: WO-729
  label: good
  title: "Warn customers about expiring TLS certificates in the dashboard"
- id: WO-730
  label: good
  title: "Upgrade Terraform providers"
- id: WO-731
  label: unrelated
  title: "Plan the team offsite"
- id: WO-732
  label: unrelated
  title: "Write the hiring rubric"
