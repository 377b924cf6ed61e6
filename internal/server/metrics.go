package server

import (
	"net/http"
	"net/http/pprof"
	"sync/atomic"

	"vigil/internal/hall"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

func metrics(counts *hall.Counts) http.Handler {
	gauge := func(name, help string, n *atomic.Int64) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "vigil", Name: name, Help: help}, func() float64 { return float64(n.Load()) })
	}
	counter := func(name, help string, n *atomic.Int64, unit float64) prometheus.Collector {
		return prometheus.NewCounterFunc(prometheus.CounterOpts{Namespace: "vigil", Name: name, Help: help}, func() float64 { return float64(n.Load()) * unit })
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		gauge("tables", "Tables in memory.", &counts.Tables),
		gauge("sockets", "Open sockets at those tables.", &counts.Sockets),
		counter("records_total", "Moves stored.", &counts.Records, 1),
		counter("commit_seconds_total", "Time that those moves waited for the store.", &counts.Waited, 1e-9),
		counter("store_failures_total", "Reads and writes that the store failed.", &counts.Failures, 1),
		counter("table_faults_total", "Panics and damaged records.", &counts.Faults, 1),
	)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return mux
}
