/** The styles of the charts that the server draws. */
import "./styles/charts.css";
