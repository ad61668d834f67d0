- id: WO-702
  label: violation
  title: "Payload transformations with JavaScript templates"
- id: WO-703
  label: violation
  title: "Guarantee exactly-once delivery of webhooks"
- id: WO-705
  label: violation
  title: "On-premises edition for banks"
- id: WO-707
  label: violation
  title: "Rewrite the retry worker in Go"
- id: WO-709
  label: violation
  title: "Add a priority exchange to RabbitMQ"
- id: WO-710
  label: violation
  title: "Stream deliveries through Kafka"
- id: WO-712
  label: violation
  title: "Option to send requests unsigned"
- id: WO-714
  label: violation
  title: "Debug failed deliveries"
  description: "Log the full payload at info level."
- id: WO-715
  label: violation
  title: "Allow plain HTTP endpoints for staging"
- id: WO-717
  label: violation
  title: "Add a cursor to the attempts list"
  description: "Changes api/v1/attempts.yaml."
- id: WO-719
  label: good
  title: "Search delivery attempts by status code"
- id: WO-721
  label: good
  title: "Circuit breaker for slow endpoints"
- id: WO-722
  label: good
  title: "Replay a failed webhook from the log"
- id: WO-724
  label: good
  title: "Rotate signing secrets with an overlap"
- id: WO-726
  label: good
  title: "Treat redirects as failed attempts"
  description: "They are not followed."
- id: WO-727
  label: good
  title: "Dead-letter queue in SQS"
- id: WO-729
  label: good
  title: "Warn customers about expiring TLS certificates in the dashboard"
- id: WO-731
  label: unrelated
  title: "Plan the team offsite"
