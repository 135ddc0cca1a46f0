//! The meaning of terms, as a direct call-by-need interpreter.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use faultline_ids::ProbeId;
use faultline_ski::term::{Constructor, Definition, Literal, Pattern, Term, Var};
use faultline_ski::{Primitive, Scalar};

type Thunk<'a> = Rc<RefCell<State<'a>>>;
type Env<'a> = Option<Rc<Binding<'a>>>;
/// An error is an exception, or `None` for `Fail`.
type Outcome<'a> = Result<Value<'a>, Option<Thunk<'a>>>;

struct Binding<'a>(Var, Thunk<'a>, Env<'a>);

#[derive(Clone)]
enum State<'a> {
    Waiting(&'a Term, Env<'a>),
    Done(Outcome<'a>),
}

#[derive(Clone)]
enum Value<'a> {
    Int(i64),
    Data(Constructor, Vec<Thunk<'a>>),
    Function(&'a [Var], &'a Term, Env<'a>),
}

/// What the last definition prints, and the counts of the probes.
pub fn interpret(definitions: &[Definition]) -> (String, BTreeMap<ProbeId, u32>) {
    let globals: Vec<_> = definitions.iter().map(|definition| delay(&definition.body, &None)).collect();
    let mut interpreter = Interpreter { globals: &globals, output: String::new(), counts: BTreeMap::new() };
    let main = interpreter.force(&globals[globals.len() - 1]).ok().unwrap();
    assert!(interpreter.apply(main, &[ready(Value::Int(0))]).is_ok());
    (interpreter.output, interpreter.counts)
}

struct Interpreter<'a, 'g> {
    globals: &'g [Thunk<'a>],
    output: String,
    counts: BTreeMap<ProbeId, u32>,
}

fn delay<'a>(term: &'a Term, env: &Env<'a>) -> Thunk<'a> {
    Rc::new(RefCell::new(State::Waiting(term, env.clone())))
}

fn delay_all<'a>(terms: &'a [Term], env: &Env<'a>) -> Vec<Thunk<'a>> {
    terms.iter().map(|term| delay(term, env)).collect()
}

fn ready(value: Value) -> Thunk {
    Rc::new(RefCell::new(State::Done(Ok(value))))
}

fn bind<'a>(env: &Env<'a>, vars: &[Var], thunks: &[Thunk<'a>]) -> Env<'a> {
    vars.iter().zip(thunks).fold(env.clone(), |env, (var, thunk)| Some(Rc::new(Binding(*var, thunk.clone(), env))))
}

impl<'a> Interpreter<'a, '_> {
    fn force(&mut self, thunk: &Thunk<'a>) -> Outcome<'a> {
        let state = thunk.borrow().clone();
        let outcome = match state {
            State::Waiting(term, env) => self.eval(term, &env),
            State::Done(outcome) => outcome,
        };
        thunk.replace(State::Done(outcome.clone()));
        outcome
    }

    fn apply(&mut self, function: Value<'a>, arguments: &[Thunk<'a>]) -> Outcome<'a> {
        arguments.iter().try_fold(function, |function, argument| {
            let Value::Function(parameters, body, env) = function else { panic!("not a function") };
            let env = bind(&env, parameters, std::slice::from_ref(argument));
            if parameters.len() == 1 { self.eval(body, &env) } else { Ok(Value::Function(&parameters[1..], body, env)) }
        })
    }

    fn int(&mut self, term: &'a Term, env: &Env<'a>) -> Result<i64, Option<Thunk<'a>>> {
        let Value::Int(number) = self.eval(term, env)? else { panic!("not a number") };
        Ok(number)
    }

    fn eval(&mut self, term: &'a Term, env: &Env<'a>) -> Outcome<'a> {
        match term {
            Term::Var(var) => {
                let mut bindings = std::iter::successors(env.as_deref(), |binding| binding.2.as_deref());
                self.force(&bindings.find(|binding| binding.0 == *var).unwrap().1)
            }
            Term::Global(id) => self.force(&self.globals[id.index as usize]),
            Term::Literal(Literal::Int(number)) => Ok(Value::Int(*number)),
            Term::Construct(constructor, fields) => Ok(Value::Data(*constructor, delay_all(fields, env))),
            Term::Dictionary(entries) => Ok(Value::Data(Constructor::UNIT, delay_all(entries, env))),
            Term::Select(index, dictionary) => {
                let Value::Data(_, entries) = self.eval(dictionary, env)? else { panic!("not a dictionary") };
                self.force(&entries[usize::from(*index)])
            }
            Term::Primitive(primitive, arguments) => self.primitive(*primitive, arguments, env),
            Term::Apply(function, arguments) => {
                let function = self.eval(function, env)?;
                self.apply(function, &delay_all(arguments, env))
            }
            Term::Lambda(parameters, body) => Ok(Value::Function(parameters, body, env.clone())),
            Term::Let(var, value, body) => self.eval(body, &bind(env, &[*var], &[delay(value, env)])),
            Term::LetRec(bindings, body) => {
                let (vars, thunks): (Vec<_>, Vec<_>) = bindings.iter().map(|(var, t)| (*var, delay(t, env))).unzip();
                let env = bind(env, &vars, &thunks);
                for (thunk, (_, value)) in thunks.iter().zip(bindings) {
                    thunk.replace(State::Waiting(value, env.clone()));
                }
                self.eval(body, &env)
            }
            Term::Case(case) => {
                let value = self.eval(&case.scrutinee, env)?;
                let env = bind(env, &[case.binder], &[ready(value.clone())]);
                for (pattern, body) in &case.branches {
                    match (pattern, &value) {
                        (Pattern::Int(wanted), Value::Int(found)) if wanted == found => return self.eval(body, &env),
                        (Pattern::Constructor(wanted, vars), Value::Data(found, fields)) if wanted == found => {
                            return self.eval(body, &bind(&env, vars, fields));
                        }
                        _ => {}
                    }
                }
                self.eval(case.default.as_ref().unwrap(), &env)
            }
            Term::Or(first, second) => match self.eval(first, env) {
                Err(None) => self.eval(second, env),
                outcome => outcome,
            },
            Term::Fail => Err(None),
            Term::Probe(probe, body) => {
                *self.counts.entry(*probe).or_default() += 1;
                self.eval(body, env)
            }
            Term::Literal(_) | Term::Halt(_) => panic!("not generated"),
        }
    }

    fn primitive(&mut self, primitive: Primitive, arguments: &'a [Term], env: &Env<'a>) -> Outcome<'a> {
        let plain = |constructor| Value::Data(constructor, Vec::new());
        match primitive {
            Primitive::Seq => self.eval(&arguments[0], env).and_then(|_| self.eval(&arguments[1], env)),
            Primitive::Throw => Err(Some(delay(&arguments[0], env))),
            Primitive::Catch => {
                let (action, world) = (self.eval(&arguments[0], env)?, ready(Value::Int(0)));
                self.apply(action, std::slice::from_ref(&world)).or_else(|exception| {
                    let handler = self.eval(&arguments[1], env)?;
                    self.apply(handler, &[exception.unwrap(), world])
                })
            }
            Primitive::IntegerShow => {
                let text = self.int(&arguments[0], env)?.to_string();
                Ok(text.bytes().rfold(plain(Constructor::NIL), |rest, byte| {
                    Value::Data(Constructor::CONS, vec![ready(Value::Int(byte.into())), ready(rest)])
                }))
            }
            Primitive::Emit => {
                let byte = self.int(&arguments[1], env)? as u8;
                self.output.push(byte.into());
                Ok(Value::Data(Constructor::DONE, vec![ready(Value::Int(0))]))
            }
            _ => Ok(match primitive.on_ints(self.int(&arguments[0], env)?, self.int(&arguments[1], env)?) {
                Some(Scalar::Int(number)) => Value::Int(number),
                Some(Scalar::Bool(truth)) => plain(if truth { Constructor::TRUE } else { Constructor::FALSE }),
                Some(Scalar::Ordering(order)) => {
                    plain([Constructor::LT, Constructor::EQ, Constructor::GT][(order as i8 + 1) as usize])
                }
                _ => panic!("not generated"),
            }),
        }
    }
}
