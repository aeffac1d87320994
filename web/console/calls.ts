/** The styles of a call's transcript, with its waterfalls. */
import "./styles/charts.css";
import "./styles/calls.css";
