package worker

import (
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/world"
)

const noSuchEntity = seam.Refusal("that entity is not in the world")

func (w *Worker) answer(question seam.Question) {
	reply := func(answer any) { w.Host.Bus.Answer(question, answer) }
	switch subject := question.Subject.(type) {
	case seam.Evacuate:
		reply(w.evacuate(subject.Lane))
	case seam.Census:
		var counts []seam.WorldCount
		for each := range w.worlds() {
			counts = append(counts, each.Count())
		}
		reply(counts)
	case seam.Survey:
		var view seam.View
		if found := w.loaded(subject.WorldID); found != nil {
			view = found.Survey(subject)
		}
		reply(view)
	case seam.Inspect:
		if found := w.loaded(subject.WorldID); found != nil && found.Find(subject.GUID) != nil {
			reply(w.Host.Inspect(found.Find(subject.GUID)))
		} else {
			reply(noSuchEntity)
		}
	case seam.Evaluate:
		if s := w.siteOf(subject.WorldID); s.world == nil {
			s.questions = append(s.questions, question)
		} else {
			w.Host.Evaluate(s.world, subject, reply)
		}
	}
}

func (w *Worker) loaded(id seam.WorldID) *world.World {
	for each := range w.worlds() {
		if each.Map == id.Map && each.Instance == id.Instance {
			return each
		}
	}
	return nil
}
